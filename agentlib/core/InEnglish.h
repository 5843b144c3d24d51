// Keeps the user's language out of what the model or a program will read.
#pragma once

#include "agentlib/core/Tr.h"

namespace sadna {

// While one lives, tr() gives English on its thread. The same message, such as that a file cannot be read, can thus
// reach the user translated and the model as it is written.
class InEnglish
{
public:
    InEnglish() { ++depth(); }
    ~InEnglish() { --depth(); }
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool appliesTo(const char *context) { return depth() > 0 && qstrcmp(context, "sadna::UserTr") != 0; }

private:
    static int &depth()
    {
        thread_local int count = 0;
        return count;
    }
};

// For what a tool shows to the user alone, such as the summary of its result. InEnglish does not apply to it.
struct UserTr {
    static QString tr(const char *source, std::nullptr_t, int count)
    {
        return withEnglishPlural(tr(source, "", count), count);
    }

    Q_DECLARE_TR_FUNCTIONS(sadna::UserTr)
};

} // namespace sadna
