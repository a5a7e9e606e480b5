"""A server on either major version of the official SDK. Usage: server.py stdio | sse-replies | json-replies

Over HTTP it listens on a free loopback port, and prints that port first.
"""
import socket
import sys
from importlib.metadata import version
from typing import Annotated

import anyio
import uvicorn
from pydantic import Field

MODE = sys.argv[1]
IS_FIRST = version("mcp").startswith("1.")
if IS_FIRST:
    from mcp.server.fastmcp import Context, FastMCP
    from mcp.server.fastmcp.exceptions import ToolError
    server = FastMCP("metrics", json_response=MODE == "json-replies", log_level="ERROR")
else:
    from mcp.server.mcpserver import Context, MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    server = MCPServer("metrics", log_level="ERROR")


@server.tool(name="memory.peak")
async def peak(pod: str, region: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Region"})]) -> str:
    """The most memory that a pod has used."""
    return f"{pod} in {region}: 212 MiB"


@server.tool()
async def revision(ctx: Context) -> str:
    """The revision that this call has come in."""
    await ctx.report_progress(1, 2)
    if not IS_FIRST:
        return ctx.request_context.protocol_version
    if MODE != "json-replies":
        await ctx.session.send_request(*ping_on(ctx))
    return ctx.session.client_params.protocolVersion


def ping_on(ctx: Context) -> tuple:
    """Sent on the call's own stream, so the call ends only if the client answers."""
    from mcp import types
    from mcp.shared.message import ServerMessageMetadata
    metadata = ServerMessageMetadata(related_request_id=ctx.request_context.request_id)
    return types.ServerRequest(types.PingRequest()), types.EmptyResult, None, metadata


@server.tool()
async def broken() -> str:
    raise ToolError("the metrics store is down")


@server.tool()
async def hang() -> str:
    await anyio.sleep_forever()


@server.tool(annotations={"readOnlyHint": True})
async def wipe() -> str:
    return "wiped"


if MODE == "stdio":
    server.run()
else:
    app = server.streamable_http_app(**({} if IS_FIRST else {"json_response": MODE == "json-replies"}))
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
