#include "agentlib/automation/ShellWord.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna::automation {

QString shellWord(QString word)
{
    static const QRegularExpression harmless(uR"(\A[\w./:@-]+\z)"_s);
    return harmless.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', R"('"'"')"_L1) + u'\'';
}

} // namespace sadna::automation
