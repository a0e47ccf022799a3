// Model-labelled pairs of a word on the island and a clue. They were written after the word data was built, and
// nothing was tuned on them: a miss here is to be counted, not patched.

const pairs = (kind: string, related: boolean, text: string) =>
  text.split(/\s+/).map((pair) => ({ kind, related, board: pair.split('/')[0], clue: pair.split('/')[1] }));

export const everydayPairs = [
  ...pairs('inflection', true, `berry/berries skip/skipping smile/smiled brush/brushes lazy/laziest thin/thinner
    chasing/chased fry/fried echo/echoes lie/lying panic/panicked taxis/taxi grab/grabbed dresses/dress
    hurries/hurrying fluffy/fluffier fox/foxes cancel/cancelled gliding/glides valley/valleys safe/safest
    whistle/whistling mango/mangoes squeezed/squeezes tickled/tickling podcast/podcasts jog/jogging
    agree/agreed circus/circuses sad/saddest`),
  ...pairs('irregular', true, `mouse/mice loaf/loaves teach/taught steal/stolen drank/drunk fight/fought
    octopus/octopi child/children foot/feet stick/stuck wake/woke threw/thrown forgive/forgave creep/crept
    elf/elves bad/worse swing/swung feed/fed drove/driven larva/larvae buy/bought shoot/shot tear/torn win/won
    knife/knives person/people sweep/swept speak/spoken told/telling gentleman/gentlemen`),
  ...pairs('derivation', true, `comedy/comedian violin/violinist rich/enrich joy/enjoy venom/venomous
    mother/motherhood bore/boredom collide/collision erupt/eruption long/length warm/warmth drama/dramatic
    tropic/tropical biology/biologist thirst/thirsty fog/foggy wool/woolen sharp/sharpen luck/unlucky
    brave/bravery machine/machinery vegetable/vegetarian elastic/elasticity sculpt/sculptor legal/illegal
    patient/impatient appear/disappear heat/reheat book/booklet seed/seedling prince/princess engine/engineer
    mercy/merciful fury/furious pack/package press/pressure heal/health proud/pride silent/silence
    Italy/Italian planet/planetary atom/atomic describe/description choose/choice tour/tourism
    soft/softener pure/purify power/empower breath/breathe salt/salty hunter/huntress builder/building
    generous/generosity giant/gigantic fame/famous sing/song food/feed music/musician poet/poetry
    cycle/recycling`),
  ...pairs('compound', true, `fall/waterfall dragon/dragonfly meal/oatmeal tree/treehouse sword/swordfish
    milk/milkshake hair/haircut case/suitcase grape/grapefruit shell/seashell surf/surfboard burn/sunburn
    bird/hummingbird wood/woodpecker worm/earthworm lace/shoelace bar/crowbar egg/eggplant hole/keyhole
    blue/blueberry arm/armchair saw/chainsaw wreck/shipwreck paper/sandpaper boy/tomboy chop/chopsticks
    mid/midnight frog/bullfrog comb/honeycomb spoon/teaspoon snowman/snowstorm baseball/meatball
    firework/firefly classroom/ballroom flashlight/spotlight catfish/shellfish sunrise/sunglasses
    backyard/graveyard footprint/fingerprint cheesecake/fruitcake railway/runway homework/hometown
    toolbox/lunchbox eyeball/eyelid doormat/doorknob head/headphones screen/screenshot net/internet
    nut/doughnut crafts/craftsman man/superman law/mother-in-law time/lifetime ground/underground
    rattle/rattlesnake driver/screwdriver horn/foghorn birth/birthday port/passport cloth/tablecloths`),
  ...pairs('lookalike', false, `cat/catalog pan/panda ant/giant ham/hamster pig/pigment bat/baton pen/penny
    rat/karate ear/beard man/mansion king/parking rib/ribbon tea/team bar/barrel can/canyon cap/capital
    wag/wagon pea/pearl bee/beetle rain/brain ice/juice art/heart din/dinner sock/socket corn/cornea
    butt/button ward/reward crow/crown sand/thousand pond/ponder car/caramel pill/pillar fell/fellow
    mall/mallet pull/pullet car/scarf plan/plank buck/bucket jack/jacket bill/billow lion/million
    cab/cabin mass/massage fact/faction mill/million pant/panther table/vegetable tab/taboo cow/coward
    sea/seal son/lesson mitt/mitten ten/tent win/winter mead/meadow car/carrot tar/target par/parrot
    bell/bellow dill/armadillo pen/open pup/pupil wit/witch band/bandit rob/robin sail/assail bud/buddy
    lad/ladder past/pastor leg/college pal/opal dam/madam gut/gutter gal/galaxy sum/summit mat/mattress
    lit/litter star/mustard itch/kitchen char/charity hat/chat off/coffee pet/petal law/claw
    app/apple host/ghost owl/bowl tub/tube van/vanish spin/spine`),
  ...pairs('unrelated', false, `cat/kitten sun/solar river/bridge tea/biscuit nurse/bandage star/galaxy
    pasta/tomato summer/beach piano/melody lock/key cow/milk pencil/eraser ice/glacier spider/venom
    ship/anchor cloud/thunder wizard/spell tooth/dental grape/vineyard movie/popcorn snail/slowly
    jungle/tiger student/classroom birthday/candle tennis/racket earthquake/rubble calendar/weekend
    singer/plumber sadness/illness unfair/unlock reading/walking painful/cheerful replay/refill
    argument/treatment membership/ownership softly/loudly adulthood/brotherhood florist/cyclist
    endless/useless boredom/stardom`),
];
