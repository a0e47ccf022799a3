import { makeCsv } from '../exchange/csv-out.ts';
import { makeFieldbookFile, parseFieldbookFile } from '../exchange/fieldbook-file.ts';
import { decodeText } from '../exchange/text.ts';
import { summarise } from '../games/open-play.ts';
import { peopleById } from '../play/person.ts';
import { Failure } from './failure.ts';
import { orFail, readBytes } from './input.ts';

export async function convert(path: string, { to }: { to?: string }): Promise<number> {
  if (to !== 'json' && to !== 'csv') throw new Failure('convert needs --to json or --to csv.');
  const archive = orFail(path, parseFieldbookFile(decodeText(await readBytes(path))));
  if (to === 'json') process.stdout.write(makeFieldbookFile(archive));
  else process.stdout.write(makeCsv(await Promise.all(archive.plays.map(summarise)), peopleById(archive.people)));
  return 0;
}
