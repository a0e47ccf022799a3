// Model-labelled, from reading what the analysis made of the commonest words. No word of the outside test pairs may
// stand here, so that they go on measuring the method; the outside check fails if one does.

const list = (text: string): string[] => text.split(/\s+/);

/** Words that only look and sound as if they were made from others. */
export const FALSE_SEAMS: ReadonlySet<string> = new Set(
  list(`aftermath alderman aldermen alderwoman alderwomen alphabet amend antelope antidote apartment bandit bandy
  baton beckon boycott brandish bucket buffalo bully bunting burnish butter buttock canny capable capsize
  carnation cartoon castrate ceiling chicken chipper clandestine concave concord concourse conduct confound
  consistent console contact contest context contour contract convent converse convex cooper copulate coral
  coward curfew currant cursory curtail dental dentist department dual earnest evening every fanfare filly
  final finance finish forty furlong glutton gorgeous gully gutter hamper hemlock herring heyday hijack humbug
  impact impair impale impart impeach impend implicit implore inner inning innings internal jaunty jeans
  lateral lemming lieutenant liquorice lottery mammal mandate mangrove maximal mayhem metal mineral moped
  muggy mummy mushroom naughty nitrate oral panel parchment parish parsnip passive pepper perform perfume
  persevere perspire perverse pester petty pious pittance portend portfolio portly portray posterity predatory
  prepare pretext propel pudding ramshackle ransack rapture ready rebate recourse reflex reprove restive
  retail retort seminary shamrock silly skittish species spiral startling stationery sterling tabby taciturn
  tangle temperate testy tidy trumpet unless viking virtual whimper withers worsted`),
);

/** Words whose making neither sound nor definition gives away. */
export const TRUE_SEAMS: ReadonlyMap<string, string[]> = new Map(
  list(`acknowledge:knowledge acreage:acre adoration:adore affectation:affect afresh:fresh aglow:glow ahead:head
  aimless:aim allegation:allege amplify:ample amply:ample anticipation:anticipate appreciation:appreciate
  arbitrarily:arbitrary archery:archer asexual:sexual assembler:assemble assembly:assemble astray:stray
  authenticate:authentic bandage:band bandwidth:band+width basically:basic beeswax:bee+wax belittle:little
  bemoan:moan bicycle:cycle bleed:blood blonde:blond bondage:bond breadth:broad breakfast:break+fast
  catnip:cat+nip choosy:choose classic:class commandeer:command conformity:conform continual:continue
  cupboard:cup+board decoder:decode definitive:definite detective:detect disable:able disadvantage:advantage
  disband:band disclose:close discover:cover discredit:credit diseased:disease disengage:engage
  disfigure:figure disgrace:grace disillusion:illusion disinfect:infect dislocate:locate dismount:mount
  disobey:obey disown:own disregard:regard distaste:taste distinctive:distinct disuse:use domed:dome
  drunken:drunk dustbin:dust+bin earring:ear+ring eighteenth:eighteen eighth:eight eleventh:eleven embed:bed
  empress:emperor enforce:force engineer:engine engulf:gulf enjoy:joy enlist:list enrich:rich ensure:sure
  famed:fame feed:food fifteenth:fifteen foreleg:leg foresee:see fourteen:four fourteenth:fourteen
  frenzied:frenzy fresher:fresh gigantic:giant gloved:glove goody:good governess:govern guardian:guard
  handkerchief:hand+kerchief harebrained:hare+brain hasten:haste hatred:hate health:heal hearten:heart
  herewith:here+with housewarming:house+warming identifier:identify imperfect:perfect inaccessible:accessible
  inapplicable:applicable inborn:born incoming:come incomprehensible:comprehensible inconceivable:conceivable
  inconspicuous:conspicuous indelicate:delicate indoors:in+door indulgent:indulge inexpensive:expensive
  infertile:fertile infinite:finite inflame:flame inland:land input:put insecure:secure insider:inside
  insight:sight insignificant:significant insistent:insist intensive:intense invaluable:valuable
  inwards:inward joint:join justify:just kindred:kin kneel:knee landscape:land legged:leg legging:leg
  lengthen:length memorial:memory midway:way misfit:fit mislay:lay misunderstand:understand
  monotonically:monotonic nearsighted:near+sighted nineteen:nine nowhere:where nullify:null numerous:number
  odds:odd optician:optic original:origin outshine:out+shine outsider:outside
  outspoken:out+spoken outwards:outward painstaking:pains+taking passionate:passion payable:pay
  periodic:period planter:plant plead:plea precision:precise preferably:prefer princess:prince prisoner:prison
  productive:product reactor:react readily:ready receipt:receive refund:fund regain:gain regenerate:generate
  relative:relate renowned:renown rephrase:phrase revelation:reveal roughage:rough
  scatterbrained:scatter+brain seafaring:sea+fare seventeen:seven shortage:short simplify:simple sixteen:six
  southpaw:south+paw spokesperson:spoke+person springy:spring stranger:strange submarine:marine
  substandard:standard subway:way sunken:sunk superman:super+man supposedly:suppose terminator:terminate
  tights:tight treasurer:treasure treasury:treasure triplet:triple trooper:troop turnstile:turn+stile
  undecided:decided unimaginative:imaginative unimpressed:impressed uninspired:inspired unresolved:resolved
  unstuck:stuck upwards:upward various:vary vegetarian:vegetable visually:visual weight:weigh without:with+out
  wooded:wood wrongdoer:wrong+doer`).map((seam) => {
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
