"""An MCP server that refuses unknown arguments, and says so in its schemas."""

from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool

from hanakado import quote


class StrictServer(MCPServer[Any]):
    """The library's own server ignores an unknown argument, so a model never sees its mistake."""

    async def list_tools(self) -> list[Tool]:
        """Returns the tools, with schemas that allow only the arguments that they name."""
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = tool.input_schema | {"additionalProperties": False}
        return tools

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        """Calls a tool, or raises `ToolError` if it is given an argument that it does not have."""
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := sorted(arguments.keys() - known)):
                raise ToolError(f"{name} takes {', '.join(known)}, not {quote(unknown[0])}")
        return await super().call_tool(name, arguments, context)
