"""The two routes for whoever runs the server: `/healthz` and `/metrics`."""

import os
import secrets
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest, multiprocess

from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.services import TheServices, services_of

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get(
    "/healthz",
    operation_id="healthz",
    responses={503: {"description": "The database is away, or refuses writes."}},
)
@limits.PAGES
async def healthz(services: TheServices) -> Response:
    """200 when a move could be stored now."""
    if await services.store.healthy():
        return JSONResponse({"status": "ok"})
    raise Refusal("unavailable", "The database is away, or refuses writes.")


@router.get("/metrics", include_in_schema=False)
@limits.READS
async def metrics(request: Request) -> Response:
    settings = services_of(request).settings
    if settings.metrics_token is None:
        raise HTTPException(404, "Metrics are off. OSTROV_METRICS_TOKEN turns them on.")
    offered = request.headers.get("authorization", "").encode("latin-1")
    if not secrets.compare_digest(offered, f"Bearer {settings.metrics_token.get_secret_value()}".encode()):
        raise Refusal("bad_token", "Metrics need their token, as `Authorization: Bearer`.")
    registry = _all_workers() if settings.workers > 1 else REGISTRY
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


def _all_workers() -> CollectorRegistry:
    """Each worker keeps its figures in files. A dead worker's counts still stand, but not its gauges."""
    for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).glob("gauge_live*.db"):
        pid = int(file.stem.rpartition("_")[2])
        if not _is_alive(pid):
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return registry


def _is_alive(pid: int) -> bool:
    if os.name == "nt":  # There, any signal would end the process.
        return True
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
