// Compares the built package's public types with the reports in api/, or with --write renews those.
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { entries } from './entries.js';

/** Types that public ones are only built from. The report spells them out, and no signature needs their names. */
const BUILDING_BLOCKS =
  /"(Optional|Part|DivProps|PreviewProps|HostControlProps|RootOptions|Appearance|MessagesProp|SheetControls|Source|Inputs|Playable|MessageKey|AutoplayOptions|PlaybackProps|Position|BOT_LEVELS)"/;

/** The report of an entry that borrows the engine's types includes them, but only these two must export them. */
const SELF_CONTAINED = ['', '/engine'];

for (const path of Object.keys(entries).filter((each) => !each.endsWith('.css'))) {
  const name = path.slice(1) || 'main';
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: `dist/esm/entries${path || '/index'}.d.ts`,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            strict: true,
            skipLibCheck: true,
            module: 'nodenext',
            target: 'es2022',
            types: [],
          },
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name,
        reportFolder: 'api',
        reportTempFolder: 'node_modules/.cache/api',
      },
      messages: { extractorMessageReporting: { 'ae-forgotten-export': { logLevel: 'warning' } } },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: process.argv.includes('--write'),
    messageCallback(message) {
      if (message.messageId === 'console-preamble') message.handled = true;
      if (message.messageId !== 'ae-forgotten-export') return;
      const isFine = BUILDING_BLOCKS.test(message.text) || !SELF_CONTAINED.includes(path);
      message.logLevel = isFine ? 'none' : 'error';
    },
  });
  if (!succeeded) {
    console.error(
      `The types of tetromino-kit${path} differ from api/${name}.api.md, or use one that is not exported.`,
    );
    console.error('If the change is meant and breaks no program, run `npm run api` and commit the report.');
    process.exitCode = 1;
  }
}
