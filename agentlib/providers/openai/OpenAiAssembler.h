// What the replies of OpenAI's two formats have in common.
#pragma once

#include "agentlib/providers/ReplyAssembler.h"

namespace sadna {

class OpenAiAssembler : public ReplyAssembler
{
public:
    using ReplyAssembler::ReplyAssembler;

protected:
    // The formats name the same counts differently: "prompt" and "completion", or "input" and "output".
    void takeUsage(const JsonView &usage, QLatin1StringView in, QLatin1StringView out);
    // A project's settings may choose a tier with another price for every request.
    void takeServiceTier(const JsonView &tier);
    // A string, or the object that some servers send in its place.
    static QString argumentsText(const JsonView &arguments);
    // A call of a tool without parameters may come with no arguments at all.
    void fillEmptyArguments();
};

} // namespace sadna
