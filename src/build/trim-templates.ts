import { parseSync, Visitor, type Plugin } from 'vite';

/** Only what cannot change a meaning: a line break with its indent is still one space, in markup and in styles. */
export function trimTemplate(tag: string, text: string): string {
  if (tag === 'html' || tag === 'svg') return text.replace(/\s*\n\s*/g, ' ');
  if (tag !== 'css') return text;
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/([{};,])\s*\n\s*/g, '$1')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ \{/g, '{')
    .replace(/([{;][\w-]+:) /g, '$1')
    .replaceAll(';}', '}');
}

export function trimTemplatesIn(code: string): string {
  const parts: { tag: string; from: number; to: number }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier')
        parts.push(...quasi.quasis.map(({ start, end }) => ({ tag: tag.name, from: start, to: end })));
    },
  }).visit(parseSync('module.js', code).program);
  return parts
    .sort((a, b) => b.from - a.from)
    .reduce(
      (text, { tag, from, to }) => text.slice(0, from) + trimTemplate(tag, text.slice(from, to)) + text.slice(to),
      code,
    );
}

/** A minifier leaves Lit's templates alone, because to it they are strings. */
export function trimTemplates(): Plugin {
  return {
    name: 'fieldbook:trim-templates',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: /\/components\/.*\.ts$/ },
      handler: (code) => ({ code: trimTemplatesIn(code), map: null }),
    },
  };
}
