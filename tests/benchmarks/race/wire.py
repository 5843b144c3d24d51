"""The two model APIs that the contestants speak: how a reply is streamed, and where a request has its tool results."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Call:
    tool: str
    input: Json | str  # text for a free-form tool


@dataclass(frozen=True)
class Reply:
    id: str
    content: Call | list[str]  # a call, or the deltas of a text


@dataclass(frozen=True)
class Wire:
    path: str
    events: Callable[[Reply], Iterator[Json]]
    # The text that a request gives as the result of a reply's call. None if there is none, or the call failed.
    result: Callable[[Json, Reply], str | None]


def text_of(content: str | list[Json]) -> str:
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content)


def message_events(reply: Reply) -> Iterator[Json]:
    block: Json = {"type": "text", "text": ""}
    if isinstance(reply.content, Call):
        block = {"type": "tool_use", "id": f"toolu_{reply.id}", "name": reply.content.tool, "input": {}}
        deltas = [{"type": "input_json_delta", "partial_json": json.dumps(reply.content.input)}]
    else:
        deltas = [{"type": "text_delta", "text": text} for text in reply.content]
    yield {"type": "message_start",
           "message": {"id": f"msg_{reply.id}", "type": "message", "role": "assistant", "model": "scripted",
                       "content": [], "stop_reason": None, "usage": {"input_tokens": 100, "output_tokens": 1}}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    for delta in deltas:
        yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "usage": {"output_tokens": 10},
           "delta": {"stop_reason": "end_turn" if block["type"] == "text" else "tool_use", "stop_sequence": None}}
    yield {"type": "message_stop"}


def message_result(request: Json, reply: Reply) -> str | None:
    for message in request["messages"]:
        for block in message["content"] if isinstance(message["content"], list) else []:
            if block.get("tool_use_id") == f"toolu_{reply.id}" and not block.get("is_error"):
                return text_of(block.get("content", ""))
    return None


def response_events(reply: Reply) -> Iterator[Json]:
    item: Json
    yield {"type": "response.created", "response": {"id": f"resp_{reply.id}"}}
    if isinstance(reply.content, Call):
        item = {"call_id": f"call_{reply.id}", "name": reply.content.tool}
        if isinstance(reply.content.input, str):
            item |= {"type": "custom_tool_call", "input": reply.content.input}
        else:
            item |= {"type": "function_call", "arguments": json.dumps(reply.content.input)}
    else:
        item = {"type": "message", "id": f"msg_{reply.id}", "role": "assistant"}
        yield {"type": "response.output_item.added", "item": item | {"content": []}}
        for text in reply.content:
            yield {"type": "response.output_text.delta", "delta": text}
        item |= {"content": [{"type": "output_text", "text": "".join(reply.content)}]}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed",
           "response": {"id": f"resp_{reply.id}",
                        "usage": {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}}}


def response_result(request: Json, reply: Reply) -> str | None:
    """This API has no flag for a failed call, so only the text can tell."""
    for item in request["input"]:
        if item.get("call_id") == f"call_{reply.id}" and "output" in item:
            return text_of(item["output"])
    return None


MESSAGES = Wire("/v1/messages", message_events, message_result)
RESPONSES = Wire("/v1/responses", response_events, response_result)
