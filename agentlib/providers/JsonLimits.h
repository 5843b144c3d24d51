// What Sadna accepts of a server's JSON. Once parsed, a text of tiny values takes fifty times its size.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/JsonView.h"

#include <QByteArrayView>

namespace sadna {

class JsonLimits
{
public:
    static constexpr int deepestNesting = JsonReader::deepestNesting;
    static constexpr qsizetype mostValues = 1'000'000; // in all the texts together

    // Counts without parsing, so the text need not be valid. Fails as Rejected.
    Result<> add(QByteArrayView json);

private:
    qsizetype m_values = 0;
};

// Text that is not JSON fails as Network, one past the limits as Rejected.
Result<JsonView> readServerJson(JsonReader &reader, QByteArrayView json);

} // namespace sadna
