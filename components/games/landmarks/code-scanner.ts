import { html, type TemplateResult } from 'lit';
import type { ValueEvent } from '../../ui/events.ts';

/** The scanner and its paste field, which load when first drawn. */
export function codeScanner(read: (code: string) => void): TemplateResult {
  void import('../../ui/scanner.ts');
  return html`<fb-scanner
    label="Card code or link"
    @code=${(event: ValueEvent<string>) => read(event.value)}
  ></fb-scanner>`;
}
