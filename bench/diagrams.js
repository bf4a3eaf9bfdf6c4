// What a hundred diagrams cost a page that has just loaded.
import { report } from './report.js';
import { finish, open } from './tabs.js';

const ROUNDS = 7;

const { page } = await open('diagrams.html');
const names = await page.evaluate(() => window.names);
const results = names.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, name] of names.entries()) {
    await page.reload();
    results[index].push(await page.evaluate((each) => window.mount(each), name));
  }
}
names.forEach((name, index) => {
  report(
    `100 × ${name}, ms to mount and lay out`,
    results[index].map(([time]) => time),
  );
  report('  elements', [results[index][0][1]]);
});
await finish();
