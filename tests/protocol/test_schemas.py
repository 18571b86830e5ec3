"""The machine-readable descriptions of the API."""

import subprocess
import sys


async def test_openapi_describes_every_route_and_answer(server):
    paths = (await server.http.get("/openapi.json")).json()["paths"]
    assert {"/", "/api/rooms", "/api/scores", "/api/games/{game}", "/healthz", "/readyz"} <= set(paths)
    for path, methods in paths.items():
        for operation in methods.values():
            assert operation["summary"] and operation["description"], path
            for status, response in operation["responses"].items():
                schemas = [content["schema"] for content in response.get("content", {}).values()]
                assert response["description"] and (status == "204" or (schemas and all(schemas))), (path, status)
                if int(status) >= 400:
                    assert schemas == [{"$ref": "#/components/schemas/Problem"}], (path, status)


def test_the_json_schema_is_what_the_models_generate(pytestconfig):
    fresh = subprocess.check_output([sys.executable, "scripts/schema.py"], cwd=pytestconfig.rootpath, text=True)
    assert (pytestconfig.rootpath / "protocol/schema.json").read_text() == fresh, "run scripts/generate"
