#include "agentlib/tools/notebook/JsonSpans.h"

namespace sadna {
namespace {

qsizetype closingQuote(const QByteArray &json, qsizetype opening)
{
    qsizetype at = opening + 1;
    while (json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at;
}

} // namespace

QList<JsonSpan> valuesAt(const QByteArray &json, qsizetype begin)
{
    QList<JsonSpan> values;
    JsonSpan value;
    int depth = 0;
    for (qsizetype at = begin + 1; depth >= 0; ++at) {
        const char mark = json[at];
        const bool closes = mark == '}' || mark == ']';
        if (depth == 0 && mark == ':') {
            value = {.key = json.sliced(value.begin + 1, value.end - value.begin - 2)};
        } else if (depth == 0 && (mark == ',' || closes)) {
            if (value.end > 0)
                values.append(std::exchange(value, {}));
        } else if (uchar(mark) > ' ') {
            value.begin = value.end > 0 ? value.begin : at;
            at = mark == '"' ? closingQuote(json, at) : at;
            value.end = at + 1;
        }
        depth += int(mark == '{' || mark == '[') - int(closes);
    }
    return values;
}

} // namespace sadna
