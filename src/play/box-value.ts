/** One value printed on a component, as My box keeps it. Of two copies, the later `modifiedAt` wins. */
export interface BoxValue {
  readonly game: string;
  readonly key: string;
  readonly value?: unknown;
  readonly modifiedAt: string;
  readonly deleted?: boolean;
}

/** Keys that start with this hold hidden information, which only a full backup may carry. */
export const SECRET_KEY_PREFIX = 'secret/';
