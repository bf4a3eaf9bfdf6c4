export {
  OnlineVersus,
  type OnlineVersusProps,
  type OnlineResult,
} from '../components/online/OnlineVersus.js';
