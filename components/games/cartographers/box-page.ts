import { html, nothing, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { LONGEST_TRACK } from '../../../src/games/cartographers/printed.ts';
import { ITEMS, JOURNAL_VALUES, MerchantSchema, STALLS } from '../../../src/games/cartographers/schema.ts';
import type { Box } from '../../../src/storage/box.ts';
import { boxForm } from '../../app/box-form.ts';
import type { Field } from '../../ui/fields.ts';
import { JOURNAL_KEYS, MERCHANT_KEYS, merchantsInBox, printedInBox } from './box-values.ts';
import { coinTrackField, layoutField } from './forms.ts';
import { STALL_HINT, STALL_OPTIONS, titled } from './names.ts';

export function boxPage(box: Box): TemplateResult {
  const section = (heading: string, hint: string, fields: readonly Field[], alert?: string | false): TemplateResult =>
    html`<section class="stack">
      <h2>${heading}</h2>
      <p class="hint">${hint}</p>
      ${boxForm(box, fields)} ${alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing}
    </section>`;
  const begunMerchants = MERCHANT_KEYS.filter((key) => box.get(key, MerchantSchema)?.length).length;
  const begunJournal = JOURNAL_KEYS.some((key) => box.get(key, v.number()) !== undefined);

  return html`${section(
    'Costs',
    'In coins, as on Hornhelm’s market sheet.',
    ITEMS.map((item) => ({ kind: 'number', key: `cost/${item}`, label: titled(item), max: 99 })),
  )}
  ${section(
    'Stalls',
    STALL_HINT,
    ITEMS.map((item) => ({
      kind: 'number',
      key: `stall/${item}`,
      label: `${titled(item)} stall`,
      min: 1,
      max: STALLS.length,
    })),
  )}
  ${section(
    'Merchant cards',
    'The three stalls that each card opens. The cards may come in any order.',
    MERCHANT_KEYS.map((key, index) => ({ kind: 'choices', key, label: `Card ${index + 1}`, options: STALL_OPTIONS })),
    begunMerchants > merchantsInBox(box).length && 'A card is offered once it has exactly three stalls.',
  )}
  ${section(
    'Journal track',
    'The space on which each value stands, counted from the start.',
    JOURNAL_KEYS.map((key, index) => ({
      kind: 'number',
      key,
      label: `${JOURNAL_VALUES[index]} stars`,
      min: 1,
      max: LONGEST_TRACK,
    })),
    begunJournal &&
      !printedInBox(box).journalTrack &&
      'The track is used once all six are given, each further along than the last.',
  )}
  ${section('Sheet H', 'Its coin track, and its mountains, ruins and wasteland.', [coinTrackField('coin-track'), layoutField()])}`;
}
