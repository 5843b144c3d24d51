#include "agentlib/providers/JsonLimits.h"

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

} // namespace sadna
