import { parseFieldbookFile } from '../exchange/fieldbook-file.ts';
import { decodeText } from '../exchange/text.ts';
import { peopleById } from '../play/person.ts';
import { orFail, readBytes } from './input.ts';
import { checkPlay, scoresheetOf } from './report.ts';

export async function replayFile(path: string, { json }: { json?: boolean }): Promise<number> {
  const archive = orFail(path, parseFieldbookFile(decodeText(await readBytes(path))));
  const people = peopleById(archive.people);
  let status = 0;
  for (const [index, play] of archive.plays.entries()) {
    const checkup = await checkPlay(play, people);
    if (checkup.report.setAside.length > 0) status = 1;
    process.stdout.write(
      json ? `${JSON.stringify(checkup.report)}\n` : `${index > 0 ? '\n' : ''}${scoresheetOf(checkup)}\n`,
    );
  }
  if (archive.plays.length === 0) process.stderr.write('fieldbook: The file holds no plays.\n');
  return status;
}
