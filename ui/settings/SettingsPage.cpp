#include "ui/settings/SettingsPage.h"

namespace sadna {

SettingsPage::SettingsPage() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(20, 16, 20, 12);
    m_column->setSpacing(16);
}

PlainLabel *makeExplanation(const QString &text)
{
    auto *label = new PlainLabel(text, Color::Muted);
    label->setFont(smallFont());
    label->setWordWrap(true);
    return label;
}

QVBoxLayout *makeSection(const QString &heading, const QString &explanation)
{
    auto *title = new PlainLabel(heading);
    title->setFont(uiFont(QFont::Bold));
    auto *section = new QVBoxLayout;
    section->setSpacing(5);
    section->addWidget(title);
    section->addWidget(makeExplanation(explanation));
    return section;
}

} // namespace sadna
