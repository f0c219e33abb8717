"""The American spelling of a British word. The tables are model-written.

Each rule names the words that it is for, since its ending alone would make FOR of FOUR, TIMBER of
TIMBRE and FILED of FILLED. Only -ISE is open-ended, and there the exceptions are named.
"""

import re
from functools import cache, lru_cache

_OUR = """
    arb ard arm behavi cand clam clang col demean dol enam endeav fav ferv flav glam harb hon hum
    lab neighb od parl ranc rig rum sav savi splend succ tum val vap vig
"""
_RE = "calib cent fib goit lit lust meag met mit nit och philt sab scept sepulch somb spect theat"
_DOUBLE_L = """
    apparel barrel bedevil bevel cancel carol cavil channel chisel council counsel cruel cudgel dial
    disembowel gruel trammel
    dishevel dowel drivel duel enamel equal flannel fuel funnel gambol gravel grovel imperil initial
    jewel kennel label level libel marshal marvel medal model panel parcel pedal pencil pommel
    pummel quarrel ravel revel rival shovel shrivel signal snivel snorkel spiral squirrel stencil
    swivel tassel tinsel total towel tranquil travel trial trowel tunnel weasel wool yodel
"""
_ALWAYS_ISE = """
    advertise advise chastise chemise circumcise compromise concise demise despise devise disguise
    excise exercise expertise franchise improvise incise merchandise precise premise promise revise
    supervise surmise televise treatise cerise valise paradise sunrise moonrise highrise
    marquise trellise prise wise aise noise poise ssoise rtoise quoise ruise
"""
# British/American, anywhere in a word, so that WATERCOLOURS and MOULDY follow.
_PARTS = """
    aeroplane/airplane aerofoil/airfoil aluminium/aluminum moustach/mustach doughnut/donut
    pyjama/pajama plough/plow mould/mold moult/molt smoulder/smolder sceptic/skeptic sulph/sulf
    jewellery/jewelry yoghurt/yogurt yoghourt/yogurt omelette/omelet draught/draft
    manoeuvrab/maneuverab manoeuvring/maneuvering manoeuvred/maneuvered manoeuvre/maneuver
    reconnoitre/reconnoiter saltpetre/saltpeter liquorice/licorice artefact/artifact
    speciality/specialty specialities/specialties mollusc/mollusk gaol/jail carburett/carburet
    defence/defense offence/offense licenc/licens pretence/pretense practis/practic
    aemi/emi anaesth/anesth aesthet/esthet aetiol/etiol archaeo/archeo paed/ped haem/hem
    faec/fec foet/fet oesoph/esoph rrhoea/rrhea gynaec/gynec palaeo/paleo
    mediaev/mediev primaev/primev caesarean/cesarean caesium/cesium amoeb/ameb homoeo/homeo
    oedema/edema coeliac/celiac hyaena/hyena chimaera/chimera
    skilful/skillful wilful/willful instalment/installment enrolment/enrollment
    fulfilment/fulfillment ageing/aging judgement/judgment acknowledgement/acknowledgment
    likeable/likable liveable/livable loveable/lovable sizeable/sizable moveable/movable
    saleable/salable cataloguing/cataloging catalogued/cataloged catalogue/catalog dialogue/dialog
    analogue/analog monologue/monolog epilogue/epilog prologue/prolog travelogue/travelog
    cheque/check kerb/curb cypher/cipher syphon/siphon baulk/balk behove/behoove
    connexion/connection inflexion/inflection furore/furor pernickety/persnickety titbit/tidbit
    pedlar/peddler tranquillity/tranquility worshipp/worship kidnapp/kidnap focuss/focus
    barbeque/barbecue racquet/racket whiskey/whisky
    sanatorium/sanitarium camomile/chamomile epaulette/epaulet waggon/wagon
    eyrie/aerie flautist/flutist almanack/almanac queueing/queuing calliper/caliper
    callisthen/calisthen clarinettist/clarinetist gryphon/griffin phoney/phony gipsy/gypsy
    bannister/banister glueing/gluing woolly/wooly misspelt/misspelled
"""
# These also occur inside unrelated words, so they must begin the word.
_BEGINNINGS = """
    rouble/ruble grey/gray tyre/tire cosy/cozy cosie/cozie cosily/cozily cosiness/coziness aeon/eon
    chequer/checker oestr/estr storeys/stories storey/story multistorey/multistory chillies/chilies
"""
_WORDS = """
    axe/ax pickaxe/pickax battleaxe/battleax adze/adz disc/disk discs/disks chilli/chili mum/mom
    mums/moms groynes/groins annexe/annex enrol/enroll enrols/enrolls fulfil/fulfill
    fulfils/fulfills instil/instill instils/instills distil/distill distils/distills appal/appall
    appals/appalls enthral/enthrall enthrals/enthralls learnt/learned spelt/spelled spilt/spilled
    spoilt/spoiled burnt/burned dreamt/dreamed leapt/leaped maths/math groyne/groin
"""


def _either(words: str) -> str:
    return "|".join(sorted(words.split(), key=len, reverse=True))


def _pairs(table: str) -> dict[str, str]:
    return dict(pair.split("/") for pair in table.split())


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    rules = [
        (f"({_either(_OUR)})our", r"\1or"),
        (f"({_either(_RE)})r(?=ed$|ing$)", r"\1er"),
        (f"({_either(_RE)})re(?!r)", r"\1er"),
        (f"({_either(_DOUBLE_L)})l(?=e[dnr]|est|ing|ist|is[aei]|iz|or|ous)", r"\1"),
        ("gramme(?=s?$)", "gram"),
        ("(?<=[a-z]{2})lys(?=e[dsr]?$|ers$|ing$)", "lyz"),
    ]
    return [(re.compile(pattern), ours) for pattern, ours in rules]


@cache
def _tables() -> tuple[dict[str, str], re.Pattern[str], dict[str, str]]:
    parts, beginnings = _pairs(_PARTS), _pairs(_BEGINNINGS)
    pattern = f"^(?:{_either(' '.join(beginnings))})|{_either(' '.join(parts))}"
    return _pairs(_WORDS), re.compile(pattern), parts | beginnings


@lru_cache(maxsize=4096)
def american(word: str) -> str:
    """Takes one folded word. Any word that is not British comes back as it is."""
    words, pattern, parts = _tables()
    if word in words:
        return words[word]
    word = pattern.sub(lambda found: parts[found[0]], word)
    for rule, ours in _rules():
        word = rule.sub(ours, word)
    return _with_ize(word)


def _with_ize(word: str) -> str:
    found = re.fullmatch("(.{3,})is(e[ds]?|ers?|ing(?:ly)?|ation(?:s|al)?|abl[ey]|ance|ant)", word)
    if not found or f"{found[1]}ise".endswith(tuple(_ALWAYS_ISE.split())):
        return word
    return f"{found[1]}iz{found[2]}"
