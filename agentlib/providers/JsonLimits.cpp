#include "agentlib/providers/JsonLimits.h"

#include "agentlib/core/Json.h"

namespace sadna {

Result<> JsonLimits::add(QByteArrayView json)
{
    qsizetype depth = 0;
    bool isInString = false;
    const char *const bytes = json.data();
    for (qsizetype at = 0, size = json.size(); at < size; ++at) {
        const char c = bytes[at];
        if (c == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += c == '\\' ? 1 : 0;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == '[' || c == '{' || c == ',') {
            if (c != ',' && ++depth > deepestNesting)
                return fail(Tr::tr("The server sent JSON that is nested more than %1 levels deep.").arg(deepestNesting),
                            ErrorKind::Rejected);
            if (++m_values > mostValues)
                return fail(Tr::tr("The server sent JSON with more than %L1 values.").arg(mostValues),
                            ErrorKind::Rejected);
        }
    }
    return {};
}

Result<JsonView> readServerJson(JsonReader &reader, QByteArrayView json)
{
    if (json.size() > JsonLimits::mostValues)
        SADNA_TRY(JsonLimits().add(json));
    if (const std::optional<JsonView> view = reader.read(json))
        return *view;
    SADNA_TRY(JsonLimits().add(json));
    // Servers split surrogate pairs between deltas, and send broken UTF-8 and huge numbers.
    const Result<QJsonObject> object = parseJsonObject(QString::fromUtf8(json).toUtf8());
    if (!object)
        return fail(Tr::tr("The server sent an event that is not valid JSON (%1).").arg(object.error().message),
                    ErrorKind::Network);
    return JsonView(*object);
}

} // namespace sadna
