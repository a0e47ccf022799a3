// Model-labelled, from reading what the analysis made of the commonest words. No word of the outside test pairs may
// stand here, so that they go on measuring the method; the outside check fails if one does.

const list = (text: string): string[] => text.split(/\s+/);

/** Words that only look and sound as if they were made from others. */
export const FALSE_SEAMS: ReadonlySet<string> = new Set(
  list(`aftermath alderman aldermen alderwoman alderwomen alphabet amend antelope antidote apartment bandy baton beckon
  boycott brandish bucket buffalo bully bunting burnish butter buttock canny capable capsize carnation cartoon
  castrate ceiling chicken chipper clandestine concave concord concourse conduct confound consistent console
  contact contest context contour contract convent converse convex cooper copulate coral curfew currant cursory
  curtail dental dentist department dual earnest evening every fanfare filly final finance finish forty
  furlong glutton gorgeous gully hamper hemlock herring heyday hijack humbug impact impair impale impart impeach
  impend implicit implore inner innings internal jaunty jeans lateral lemming lieutenant liquorice lottery mammal
  mandate mangrove maximal mayhem metal mineral muggy mummy mushroom naughty nitrate oral panel parchment parish
  parsnip passive pepper perform perfume persevere perspire perverse pester petty pious pittance portend portfolio
  portly portray posterity predatory prepare pretext propel pudding ramshackle ransack rapture ready rebate
  recourse reflex reprove restive retail retort seminary shamrock silly skittish species spiral startling
  stationery sterling tabby taciturn tangle temperate testy tidy trumpet unless viking virtual whimper withers`),
);

/** Words whose making neither sound nor definition gives away. */
export const TRUE_SEAMS: ReadonlyMap<string, string[]> = new Map(
  list(`acknowledge:knowledge acreage:acre adoration:adore aimless:aim amply:ample authenticate:authentic
  bandage:band bandwidth:band+width basically:basic beeswax:bee+wax bicycle:cycle bleed:blood blonde:blond
  bondage:bond breakfast:break+fast catnip:cat+nip cupboard:cup+board disclose:close
  discover:cover dustbin:dust+bin earring:ear+ring eighth:eight foreleg:leg foresee:see fourteen:four
  handkerchief:hand+kerchief harebrained:hare+brain hasten:haste hatred:hate hearten:heart herewith:here+with
  housewarming:house+warming infertile:fertile inwards:inward joint:join kindred:kin kneel:knee landscape:land
  monotonically:monotonic nearsighted:near+sighted nineteen:nine nowhere:where outshine:out+shine
  outwards:outward painstaking:pains+taking passionate:passion payable:pay plead:plea revelation:reveal
  roughage:rough scatterbrained:scatter+brain seafaring:sea+fare seventeen:seven shortage:short sixteen:six
  southpaw:south+paw spokesperson:spoke+person submarine:marine substandard:standard subway:way sunken:sunk
  triplet:triple turnstile:turn+stile upwards:upward weight:weigh without:with+out
  wrongdoer:wrong+doer`).map((seam) => {
    const [word = '', ...sources] = seam.split(/[:+]/);
    return [word, sources];
  }),
);

/** Everyday initialisms that neither dictionary spells out. */
export const SPELLED_OUT =
  list(`afk aka asl aol bbq brb btw cgi diy dna eod esl eta faq fyi gmo hiv imo ipa irl lcd nyc omg
  pov suv tba uae ucla ufc usb uv ymca ywca`);

/** Short words that look or are listed as if spelled out, and that people say as words. */
export const SAID_AS_WORDS = list('asap dr jpeg mpeg mr mrs nth xbox xmas');
