#include "ui/settings/ListEditor.h"

#include "agentlib/core/Text.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/SettingsPage.h"

#include <QListWidget>
#include <QShortcut>

namespace sadna {

ListEditor::ListEditor(const Spec &spec, const QStringList &entries)
    : m_check(spec.check), m_list(new QListWidget), m_input(new QLineEdit),
      m_problem(makeMessage(QByteArray(spec.name) + "Problem"))
{
    const QLatin1StringView name(spec.name);
    m_list->setObjectName(name);
    m_list->setAccessibleName(spec.heading);
    m_list->setFont(monoFont());
    m_list->setLayoutDirection(Qt::LeftToRight);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_input->setObjectName(name + "Input"_L1);
    m_input->setAccessibleName(tr("New entry for: %1").arg(spec.heading));
    m_input->setPlaceholderText(tr("Such as %1").arg(spec.example));
    m_problem->setFont(smallFont());
    PlainLabel *none = makeHint(m_check ? tr("None yet. Type one below.") : tr("None yet."));
    none->setFont(smallFont());
    none->setMargin(0);
    makeColumn(m_list->viewport())->addWidget(none);
    connect(this, &ListEditor::changed, none, [this, none] { none->setVisible(m_list->count() == 0); });

    QVBoxLayout *section = makeSection(spec.heading, spec.explanation);
    section->setContentsMargins({});
    setLayout(section);
    section->addWidget(m_list, 1);
    auto *row = new QHBoxLayout;
    section->addLayout(row);
    section->addWidget(m_problem);
    row->addWidget(m_input, 1);
    const auto addButton = [&](QLatin1StringView suffix, const QString &caption, void (ListEditor::*work)()) {
        QPushButton *button = makeDialogButton(QString(name) + suffix, caption);
        button->setAccessibleDescription(spec.heading);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, this, work);
        row->addWidget(button, 0, Qt::AlignTrailing);
        return button;
    };
    QPushButton *adder = addButton("Add"_L1, tr("Add"), &ListEditor::addTyped);
    QPushButton *remover = addButton("Remove"_L1, spec.removeCaption, &ListEditor::removeSelected);
    m_input->setHidden(!m_check);
    adder->setHidden(!m_check);

    connect(m_input, &QLineEdit::returnPressed, this, &ListEditor::addTyped);
    connect(m_input, &QLineEdit::textChanged, this, [this, adder](const QString &text) {
        adder->setEnabled(!text.trimmed().isEmpty());
        showMessage(m_problem, {});
    });
    connect(m_list, &QListWidget::itemSelectionChanged, remover,
            [this, remover] { remover->setEnabled(!m_list->selectedItems().isEmpty()); });
    new QShortcut(QKeySequence::Delete, m_list, this, &ListEditor::removeSelected, Qt::WidgetShortcut);
    add(entries);
    m_list->scrollToTop();
}

void ListEditor::add(const QStringList &entries)
{
    const QStringList known = listed();
    for (const QString &entry : entries) {
        if (known.contains(entry))
            continue;
        auto *item = new QListWidgetItem(revealInvisible(entry), m_list);
        item->setData(Qt::UserRole, entry);
    }
    m_list->scrollToBottom();
    emit changed();
}

Result<> ListEditor::store(QStringList &entries) const
{
    entries = listed();
    if (const QString typed = m_input->text().trimmed(); !typed.isEmpty() && !entries.contains(typed)) {
        SADNA_TRY(m_check(typed));
        entries.append(typed);
    }
    return {};
}

void ListEditor::addTyped()
{
    QStringList entries;
    if (const Result<> stored = store(entries); !stored)
        return showMessage(m_problem, stored.error().message, Color::Danger);
    m_input->clear();
    add(entries);
}

void ListEditor::removeSelected()
{
    qDeleteAll(m_list->selectedItems());
    emit changed();
}

QStringList ListEditor::listed() const
{
    QStringList entries;
    for (int row = 0; row < m_list->count(); ++row)
        entries.append(m_list->item(row)->data(Qt::UserRole).toString());
    return entries;
}

} // namespace sadna
