import { spawn } from 'node:child_process';
import { once } from 'node:events';

const FRAMES_A_SECOND = 20;
const SECONDS = 12;

/** Lets `expert` play the default `<Tetris />` of the playground, and writes that as a GIF through ffmpeg. */
export async function film(browser, url, path) {
  const page = await browser.newPage({ viewport: { width: 520, height: 440 }, colorScheme: 'dark' });
  await page.goto(url);
  await page.addStyleTag({ content: 'body { margin: 0; background: #0e1022 } #app { height: 100vh }' });
  // The page's time stands still, so that each frame can be taken at leisure.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.evaluate((milliseconds) => {
    const { createBot, flushSync, h, kit, show } = window;
    const store = kit.createGameStore({ seed: 5 });
    const bot = createBot(store, { level: 'expert' });
    store.getState().actions.start();
    bot.tick(300);
    show(h(kit.Tetris, { store }));
    const ages = new WeakMap();
    window.nextFrame = () => {
      flushSync(() => bot.tick((60 * milliseconds) / 1000));
      for (const animation of document.getAnimations()) {
        ages.set(animation, (ages.get(animation) ?? -milliseconds / 2) + milliseconds);
        animation.pause();
        animation.currentTime = ages.get(animation);
      }
    };
  }, 1000 / FRAMES_A_SECOND);

  const palette =
    'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle';
  const input = ['-f', 'image2pipe', '-framerate', `${FRAMES_A_SECOND}`, '-i', '-'];
  const ffmpeg = spawn('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-vf', palette, path], {
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  for (let frame = 0; frame < SECONDS * FRAMES_A_SECOND; frame++) {
    await page.evaluate(() => window.nextFrame());
    ffmpeg.stdin.write(await page.screenshot());
  }
  ffmpeg.stdin.end();
  await once(ffmpeg, 'close');
  await page.close();
}
