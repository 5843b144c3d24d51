// The pieces of an event that search looks at, and the form in which they are compared.
#pragma once

#include "agentlib/core/Event.h"

namespace sadna {

struct Passage {
    enum class Kind { Title, Prompt, Reply, Command, Path };

    Kind kind = Kind::Prompt;
    QString text;
    QString callId; // of the call that it belongs to, if any
};

// Of a side line, only the calls and changes count, since the chat does not show its words.
QList<Passage> passagesOf(const Event &event);

// Without case, accents, vowel points, final letters or direction marks, and with a space for all white space.
// `origins` gets, for each character of the result, the index of the one that it came from.
QString foldForSearch(QStringView text, QList<qsizetype> *origins = nullptr);

// "prompt", "reply" and so on, for the user.
QString describe(Passage::Kind kind);

} // namespace sadna
