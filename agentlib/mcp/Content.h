// What a tool or a prompt returns, as text and images.
#pragma once

#include "agentlib/core/Message.h"

namespace sadna::mcp {

struct Content {
    QString text; // with a line for whatever a model cannot take in, such as audio
    QList<Image> images;
    bool isError = false;
};

Content toolContent(const QJsonObject &result);
Content promptContent(const QJsonObject &result);

} // namespace sadna::mcp
