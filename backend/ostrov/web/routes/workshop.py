"""Maps and rules that a table makes for itself: checking them, trying them, and their files."""

from fastapi import APIRouter, Request, Response

from ostrov.formats import built_in
from ostrov.formats.catalog import read_choices
from ostrov.formats.drawings import Drawing, read_drawing
from ostrov.formats.presets import preset_file
from ostrov.formats.survey import Survey, playable_file, survey
from ostrov.tables.bots.trial import Trial, try_map
from ostrov.tables.features.planning import MAX_TITLE, NO_OWN_MAP, DrawMap
from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.text import visible
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.files import FILE_BODY, Toml, saved_as
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.services import TheRegistry
from ostrov.web.visits import AsHost, Looking

router = APIRouter()


@router.post("/maps/survey", tags=[CLIENT_ONLY])
@limits.DRAWINGS
async def survey_drawing(drawing: Drawing, registry: TheRegistry) -> Survey:
    return await registry.workers.files.run(survey, drawing)


@router.post("/maps/drawing", openapi_extra=FILE_BODY, tags=[CLIENT_ONLY])
@limits.UPLOADS
async def read_map_file(request: Request, registry: TheRegistry) -> Drawing:
    return await registry.workers.files.run(read_drawing, await request.body())


@router.post("/maps/trial", openapi_extra=FILE_BODY, tags=[CLIENT_ONLY])
@limits.TRIALS
async def try_map_file(request: Request, registry: TheRegistry) -> Trial:
    return await registry.workers.trials.run(try_map, await request.body())


@router.post("/presets/choices", openapi_extra=FILE_BODY, tags=[CLIENT_ONLY])
@limits.UPLOADS
async def read_preset_file(request: Request, registry: TheRegistry) -> bodies.SavedRules:
    title, rules = await registry.workers.files.run(read_choices, await request.body())
    return bodies.SavedRules(visible(title, MAX_TITLE), rules)


@router.get("/tables/{code}/preset", response_class=Toml)
@limits.GAMES
async def download_preset(visit: Looking) -> Response:
    """The table's rules as a preset file. It names no map that another server would lack."""
    plan = visit.table.state.plan
    left_out = [] if plan.rules.map in built_in().maps else ["map"]
    if "target" not in plan.choices and plan.rules.preset == "house":
        left_out.append("target")
    return Toml(preset_file(plan.title or "Our rules", plan.rules, left_out), headers=saved_as("rules.toml"))


@router.get("/tables/{code}/own-map", response_class=Toml)
@limits.READS
async def download_own_map(visit: Looking) -> Response:
    if (own := visit.table.state.club.map) is None:
        raise Refusal(NO_OWN_MAP)
    return Toml(own.file, headers=saved_as("own-map.toml"))


@router.put("/tables/{code}/own-map", openapi_extra=FILE_BODY)
@limits.UPLOADS
async def set_own_map(request: Request, visit: AsHost, registry: TheRegistry) -> bodies.Stored:
    """The body is a map file. It becomes the table's own map, and that of its next game."""
    title, file = await registry.workers.files.run(playable_file, await request.body())
    return bodies.Stored(await visit.ask(DrawMap(OwnMap(visible(title, MAX_TITLE), file))))
