// Model-labelled, from reading what the analysis made of the commonest words. No word of the outside test pairs may
// stand here, so that they go on measuring the method; the outside check fails if one does.

/** Words that only look and sound as if they were made from others. */
export const FALSE_SEAMS: ReadonlySet<string> = new Set(
  `aftermath alphabet amend antelope antidote apartment baton beckon boycott brandish bucket buffalo bully bunting
  burnish butter buttock capable capsize carnation cartoon castrate ceiling chicken chipper clandestine concave concord
  concourse conduct confound consistent console contact contest context contour contract convent converse convex
  cooper copulate curfew currant curtail department earnest evening every fanfare filly finish furlong glutton
  gully hamper hemlock herring heyday hijack humbug impact impair impale impart impeach impend implore inner
  innings jeans lateral lemming lieutenant liquorice mammal mandate mangrove mayhem mineral mushroom nitrate panel
  parchment parish parsnip pepper perform perfume persevere perspire perverse pester portend portly portray
  posterity predatory prepare pretext propel pudding ramshackle ransack rapture rebate recourse reflex reprove
  retail retort seminary shamrock silly skittish species startling stationery sterling taciturn tangle temperate
  unless whimper withers`.split(/\s+/),
);

/** Words whose making neither sound nor definition gives away. */
export const TRUE_SEAMS: ReadonlyMap<string, string[]> = new Map(
  Object.entries({
    authenticate: ['authentic'],
    bandage: ['band'],
    bandwidth: ['band', 'width'],
    bicycle: ['cycle'],
    bondage: ['bond'],
    breakfast: ['break', 'fast'],
    cupboard: ['cup', 'board'],
    disclose: ['close'],
    discover: ['cover'],
    dustbin: ['dust', 'bin'],
    earring: ['ear', 'ring'],
    hearten: ['heart'],
    herewith: ['here', 'with'],
    housewarming: ['house', 'warming'],
    infertile: ['fertile'],
    kindred: ['kin'],
    nearsighted: ['near', 'sighted'],
    painstaking: ['pains', 'taking'],
    passionate: ['passion'],
    roughage: ['rough'],
    shortage: ['short'],
    turnstile: ['turn', 'stile'],
    without: ['with', 'out'],
  }),
);
