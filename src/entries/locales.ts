export { en } from '../locales/en.js';
export type { Messages, Plural } from '../locales/messages.js';
export { ru } from '../locales/ru.js';
export { zh } from '../locales/zh.js';
