/** The words of `HighScores`, `ReplayPlayer` and the demo. */
export const replayText = {
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  noScores: 'No scores yet',
  replay: 'Replay',
  watch: 'Watch',
  play: 'Play',
  speed: 'Speed',
  position: 'Position',
  badReplay: 'This replay cannot be played.',
  pauseDemo: 'Pause demo',
  playDemo: 'Play demo',
};
