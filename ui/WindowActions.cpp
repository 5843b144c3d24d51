#include "ui/WindowActions.h"

#include "agentlib/core/Tr.h"
#include "ui/Controls.h"

namespace sadna {

WindowActions::WindowActions(QObject *parent)
    : newConversation(makeAction(parent, "newConversation", Tr::tr("&New conversation"), u"Ctrl+N"_s)),
      openFolder(makeAction(parent, "openFolder", Tr::tr("&Open folder…"), u"Ctrl+O"_s)),
      connection(makeAction(parent, "connection", Tr::tr("API &key and server…"), u"Ctrl+,"_s)),
      chooseEditor(makeAction(parent, "chooseEditor", Tr::tr("Choose &editor…"), u"Ctrl+Alt+E"_s)),
      quit(makeAction(parent, "quit", Tr::tr("&Quit"), u"Ctrl+Q"_s)),
      findConversation(makeAction(parent, "findConversation", Tr::tr("&Find a conversation…"), u"Ctrl+P"_s)),
      nextConversation(makeAction(parent, "nextConversation", Tr::tr("&Next conversation"), u"Ctrl+PgDown"_s)),
      previousConversation(
          makeAction(parent, "previousConversation", Tr::tr("&Previous conversation"), u"Ctrl+PgUp"_s)),
      review(makeAction(parent, "review", Tr::tr("&Enlarge the changes"), u"Ctrl+Shift+R"_s)),
      resetLayout(makeAction(parent, "resetLayout", Tr::tr("&Reset the layout"), u"Ctrl+Alt+0"_s)),
      demo(makeAction(parent, "demo", Tr::tr("Run the scripted &demo"), u"Ctrl+Shift+F1"_s)),
      about(makeAction(parent, "about", Tr::tr("&About Sadna"), u"Ctrl+Alt+I"_s))
{
    review->setCheckable(true);
}

} // namespace sadna
