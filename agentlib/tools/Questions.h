// What the built-in tools add to the flat JSON Schema of a QuestionAsked.
#pragma once

#include "agentlib/core/Tr.h"

namespace sadna {

// Beside a field's choices, the user may write an answer of their own.
inline constexpr QLatin1StringView ownAnswerKeyword("x-own-answer");
// The field's choices are the buttons that send the form.
inline constexpr QLatin1StringView buttonsKeyword("x-buttons");

inline constexpr QLatin1StringView askToolName("AskUserQuestion");
inline constexpr QLatin1StringView planToolName("ExitPlanMode");
// In the answer about a plan: the name of the mode to go on in.
inline constexpr QLatin1StringView planModeField("mode");

} // namespace sadna
