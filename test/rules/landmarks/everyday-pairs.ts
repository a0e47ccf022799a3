// Model-labelled pairs of a word on the island and a clue. They were written after the word data was built, and
// nothing was tuned on them: a miss here is to be counted, not patched.

const pairs = (kind: string, related: boolean, text: string) =>
  text.split(/\s+/).map((pair) => ({ kind, related, board: pair.split('/')[0], clue: pair.split('/')[1] }));

export const everydayPairs = [
  ...pairs(
    'inflection',
    true,
    `pony/ponies clap/clapping dive/dived peach/peaches angry/angriest big/bigger
    racing/raced spy/spied potato/potatoes die/dying mimic/mimicked pizzas/pizza rob/robbed boxes/box
    marries/marrying hairy/hairier wish/wishes label/labelled sliding/slides turkey/turkeys wide/widest
    wrestle/wrestling volcano/volcanoes blazed/blazes paddled/paddling meme/memes hug/hugging free/freed
    walrus/walruses flat/flattest`,
  ),
  ...pairs(
    'irregular',
    true,
    `tooth/teeth wolf/wolves think/thought break/broken sang/sung find/found
    nucleus/nuclei man/men crisis/crises strike/struck choose/chose grew/grown forget/forgot sleep/slept
    shelf/shelves far/further cling/clung flee/fled wrote/written alga/algae pay/paid sit/sat swear/sworn
    run/ran wife/wives eat/ate keep/kept draw/drawn held/holding fisherman/fishermen`,
  ),
  ...pairs(
    'derivation',
    true,
    `politics/politician guitar/guitarist large/enlarge circle/encircle fame/infamous
    knight/knighthood star/stardom divide/division collect/collection wide/width true/truth hero/heroic
    nature/natural chemistry/chemist cloud/cloudy mud/muddy silk/silken dark/darken kind/unkind
    rob/robbery slave/slavery Egypt/Egyptian active/activity edit/editor regular/irregular polite/impolite
    agree/disagree fill/refill drop/droplet dump/dumper host/hostess auction/auctioneer peace/peaceful
    mystery/mysterious store/storage please/pleasure young/youth hot/heat distant/distance
    Canada/Canadian legend/legendary magnet/magnetic imagine/imagination lose/loss real/realism
    thick/thickener class/classify body/embody grief/grieve juice/juicy swimmer/swimming teacher/teaching
    popular/popularity circle/circular nerve/nervous speak/speech live/alive photograph/photographer
    cruel/cruelty use/reusable`,
  ),
  ...pairs(
    'compound',
    true,
    `proof/waterproof horse/horseshoe corn/cornflakes green/greenhouse star/starship
    butter/buttermilk brush/hairbrush stair/staircase nut/walnut weed/seaweed black/blackboard set/sunset
    bird/mockingbird fire/campfire book/bookworm string/shoestring knife/jackknife shell/eggshell
    hole/pothole black/blackberry pit/armpit dust/sawdust yard/shipyard news/newspaper play/playground
    drum/drumstick noon/afternoon dog/bulldog bee/beehive cup/buttercup snowplow/snowboard
    volleyball/fireball fireworks/homework bedtime/bedbug headlight/sunlight fishbowl/blowfish
    sunshine/sunscreen backbone/wishbone footstep/doorstep shortcake/shortcut highway/driveway
    hometown/downtown matchbox/jukebox eyesight/bullseye doorway/trapdoor ear/earphones load/download
    code/barcode life/lifeguard sports/sportswear mail/mailman round/merry-go-round table/timetable
    coat/overcoat thunder/thunderstorm cracker/nutcracker tail/ponytail light/lightweight pack/jetpack
    hill/anthills`,
  ),
  ...pairs(
    'lookalike',
    false,
    `cat/category pan/pantry ant/elephant ham/hamper pig/spigot bat/batch pen/pension
    rat/rattle ear/spear man/manor king/baking rib/tribe tea/steam bar/barley can/canoe cap/capsule
    wag/wage pea/peasant bee/beef rain/grain ice/spice art/artery din/dingo sock/cassock corn/acorn
    but/butler war/warden row/arrow and/island pond/respond car/cartoon ill/pill fell/fellowship
    mall/small bull/bulb car/carbon plan/plant buck/buckle jack/jackal bill/billion lion/pavilion
    cab/cable mass/massacre act/cactus mill/millet pant/pantomime tab/stab cow/scowl
    sea/search son/sonic kit/kitchen ten/tender win/wine mead/meander car/carnival tar/tart par/parade
    bell/rebellion dill/dilemma pen/pendant pup/pupa wit/with band/husband rob/robe ail/snail
    bud/budge lad/ladle past/paste leg/legal pal/palm dam/damp gut/guttural gal/gallon sum/sumo
    mat/match lit/little star/starve itch/pitch char/chariot hat/hatch off/offer pet/petrol law/flaw
    app/appetite host/hostile owl/howl tub/stubborn van/caravan spin/spinster asp/wasp`,
  ),
  ...pairs(
    'unrelated',
    false,
    `horse/pony moon/lunar lake/canoe milk/cereal pilot/airport comet/telescope
    rice/chopsticks autumn/leaves drum/rhythm door/hinge hen/egg paint/canvas snow/avalanche snake/fang
    boat/harbor storm/lightning witch/broom heart/cardiac wine/cellar theater/curtain turtle/slowest
    forest/squirrel school/blackboard party/balloon golf/caddie tornado/wreckage clock/overtime
    dancer/butcher weakness/fitness untie/unwell cooking/sleeping useful/playful redo/reopen
    pavement/amazement hardship/championship badly/gently boyhood/likelihood novelist/tourist
    fearless/wireless wisdom/martyrdom`,
  ),
];
