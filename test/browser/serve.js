import { startPlayground } from '../../scripts/playground/index.js';

export default async function setup(project) {
  const playground = await startPlayground();
  project.provide('url', playground.url);
  return playground.close;
}
