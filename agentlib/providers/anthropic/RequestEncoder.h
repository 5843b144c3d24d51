// Builds Messages API request bodies. Each turn is encoded once, and a request joins the bytes.
#pragma once

#include "agentlib/providers/Provider.h"

namespace sadna::anthropic {

class RequestEncoder
{
public:
    QByteArray encode(const ModelRequest &request);

private:
    int m_generation = -1;
    QByteArray m_prefix; // system and tools
    QByteArrayList m_turns;
};

} // namespace sadna::anthropic
