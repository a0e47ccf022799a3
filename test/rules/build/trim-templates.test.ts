import { expect, it } from 'vitest';
import { trimTemplatesIn } from '../../../src/build/trim-templates.ts';

it.each([
  [
    'html`<b>é</b>\n    ${a ? html`x\n  y` : `keep\n  this`}\n  z`',
    'html`<b>é</b> ${a ? html`x y` : `keep\n  this`} z`',
  ],
  [
    'css`\n  /* why */\n  a :hover,\n  b {\n    top: calc(1px + ${n}px);\n  }\n`',
    'css` a :hover,b{top:calc(1px + ${n}px)}`',
  ],
  ['String.raw`a\n  b`', 'String.raw`a\n  b`'],
])('trims %j', (code, trimmed) => expect(trimTemplatesIn(code)).toBe(trimmed));
