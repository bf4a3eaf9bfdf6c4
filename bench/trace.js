/** The tasks of a page's main thread while `work` runs, with their wall time and thread time in ms. */
export async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { frames } = traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const main = traceEvents.find(
    ({ pid, args }) => pid === frames[0].processId && args?.name === 'CrRendererMain',
  );
  return traceEvents
    .filter(({ name, pid, tid, dur }) => name === 'RunTask' && pid === main.pid && tid === main.tid && dur)
    .map(({ dur, tdur = 0 }) => ({ wall: dur / 1000, thread: tdur / 1000 }));
}
