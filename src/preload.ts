// The package declares no side effects, so a bundler drops this file, and these modules are fetched
// on demand. A test runner bundles nothing and runs it: there they work from the first render, with
// nothing to await and under fake timers too.
import { lazyPersist } from './hooks/use-root-store.js';
import { lazyGamepad, lazyTouch } from './input/devices.js';
import * as gamepad from './input/gamepad.js';
import * as touch from './input/touch.js';
import * as persist from './store/persist.js';

lazyGamepad.module = gamepad;
lazyTouch.module = touch;
lazyPersist.module = persist;
