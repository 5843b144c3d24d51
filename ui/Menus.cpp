#include "ui/Menus.h"

#include "agentlib/core/Tr.h"

#include <QMenuBar>

namespace sadna {

Menus::Menus(QMenuBar &bar)
{
    const auto addMenu = [&](const QString &title, MenuGroup last) {
        QMenu *menu = bar.addMenu(title);
        while (!m_ends.contains(last))
            m_ends.insert(MenuGroup(m_ends.size()), {menu, menu->addSeparator()});
    };
    addMenu(Tr::tr("&File"), MenuGroup::FileQuit);
    addMenu(Tr::tr("&Edit"), MenuGroup::EditUndo);
    addMenu(Tr::tr("&Conversation"), MenuGroup::ConversationGo);
    addMenu(Tr::tr("&Timeline"), MenuGroup::TimelineInspect);
    addMenu(Tr::tr("Chan&ges"), MenuGroup::ChangesShare);
    addMenu(Tr::tr("&View"), MenuGroup::ViewLook);
    addMenu(Tr::tr("&Project"), MenuGroup::ProjectAutomation);
    addMenu(Tr::tr("&Help"), MenuGroup::Help);
}

void Menus::add(MenuGroup group, const QList<QAction *> &actions)
{
    const GroupEnd end = m_ends.value(group);
    end.menu->insertActions(end.separator, actions);
}

} // namespace sadna
