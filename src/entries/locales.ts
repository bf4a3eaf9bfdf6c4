export { ar } from '../locales/ar.js';
export { de } from '../locales/de.js';
export { en } from '../locales/en.js';
export { es } from '../locales/es.js';
export { ja } from '../locales/ja.js';
export type { Messages, Plural } from '../locales/messages.js';
export { ru } from '../locales/ru.js';
export { zh } from '../locales/zh.js';
