export {
  OnlineVersus,
  type OnlineVersusProps,
  type OnlineResult,
} from '../components/online/OnlineVersus.js';
export { useMatch, type MatchInfo, type MatchSeat } from '../hooks/use-match.js';
