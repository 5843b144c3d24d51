// The names of enumerators in the log, in settings and on the command line.
#pragma once

#include "agentlib/core/Event.h"

#include <array>

namespace sadna {

// In the order of the enumerators. Stored data depends on these names.
template <typename Enum>
inline constexpr std::array<const char *, 0> enumNames;

// clang-format off
template <> inline constexpr std::array enumNames<ErrorKind> = {
    "other", "usage", "authentication", "network", "unknown_model", "overloaded", "context_overflow", "rejected",
    "storage", "busy"};
template <> inline constexpr std::array enumNames<BlockKind> = {"text", "thinking", "tool_use", "other"};
template <> inline constexpr std::array enumNames<StopReason> = {
    "end_turn", "tool_use", "max_tokens", "pause_turn", "refusal", "model_context_window_exceeded",
    "schema_enforcement_failed", "interrupted"};
template <> inline constexpr std::array enumNames<PermissionMode> = {"plan", "ask", "accept-edits", "bypass"};
template <> inline constexpr std::array enumNames<AccessKind> = {
    "none", "read", "edit", "command", "unsandboxed_command", "domain", "private_address", "external"};
template <> inline constexpr std::array enumNames<Decider> = {"paths", "rule", "mode", "user", "nobody"};
template <> inline constexpr std::array enumNames<ToolStatus> = {"done", "failed", "denied", "interrupted"};
template <> inline constexpr std::array enumNames<QuestionAction> = {"cancel", "decline", "accept"};
template <> inline constexpr std::array enumNames<Outcome> = {
    "completed", "stopped", "max_turns", "timed_out", "truncated", "refused", "failed", "crashed", "over_budget",
    "stuck", "invalid_output"};
// clang-format on

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>.at(std::size_t(value)));
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        if (name == QLatin1StringView(enumNames<Enum>[index]))
            return Enum(index);
    }
    return std::nullopt;
}

} // namespace sadna
