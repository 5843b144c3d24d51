// Rewrites a JSON Schema into the part of draft 7 that valijson checks correctly.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonObject>

namespace sadna {

// Stands for `pattern` if its value is a string, else for the type `integer`.
inline constexpr QLatin1StringView ownKeyword("x-sadna");

Result<QJsonObject> toDraft7(const QJsonObject &schema);

} // namespace sadna
