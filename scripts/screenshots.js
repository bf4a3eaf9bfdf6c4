// Draws the README's pictures into docs/images/, and every theme at three widths into screenshots/.
import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.js';
import { film } from './film.js';
import { startPlayground } from './playground/index.js';

const LOOKS = {
  dark: { colorScheme: 'dark' },
  light: { colorScheme: 'light' },
  console: { rules: 'console' },
  winapi: { rules: 'winapi' },
  lcd: { theme: 'lcd', rules: 'nes' },
  retro: { theme: 'retro', rules: 'nes' },
  contrast: { theme: 'contrast' },
};

const playground = await startPlayground();
const browser = await chromium.launch(chromiumOptions);

async function shoot(path, looks, { columns = 1, width, height, ...device }) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce', ...device });
  await page.goto(playground.url);
  await page.addStyleTag({
    content: `body { margin: 0 } #app { display: grid; gap: 12px; height: 100vh; grid: auto-flow 1fr / repeat(${columns}, 1fr) }`,
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.evaluate((all) => {
    const { h, kit, midGame, show } = window;
    show(all.map(({ rules, ...look }, key) => h(kit.Tetris, { key, store: midGame({ rules }), ...look })));
  }, looks);
  if (device.hasTouch) await page.waitForSelector('.tk-touch-controls');
  await page.screenshot({ path, omitBackground: true });
  await page.close();
}

await film(browser, playground.url, 'docs/images/game.gif');
await shoot('docs/images/themes.png', Object.values(LOOKS).slice(1), {
  columns: 3,
  width: 1500,
  height: 860,
});
for (const [name, look] of Object.entries({ ...LOOKS, none: { theme: 'none' } })) {
  await shoot(`screenshots/${name}-320.png`, [look], {
    width: 320,
    height: 568,
    hasTouch: true,
    isMobile: true,
  });
  await shoot(`screenshots/${name}-768.png`, [look], { width: 768, height: 1024 });
  await shoot(`screenshots/${name}-1280.png`, [look], { width: 1280, height: 720 });
}

await browser.close();
playground.close();
