#include "ui/DockPane.h"

namespace sadna {

DockPane::DockPane(const QString &title, QWidget *parent) : QDockWidget(title, parent), m_heading(new Strip)
{
    auto *name = new PlainLabel(title);
    name->setFont(uiFont(QFont::Bold));
    heading()->addWidget(name);
    heading()->addSpacing(4);
    setTitleBarWidget(m_heading);
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setWidget(new QWidget);
    m_body = makeColumn(widget());
}

void DockPane::addHeadingAction(QAction *action, const QString &caption)
{
    heading()->addWidget(buttonFor(action, caption));
}

} // namespace sadna
