#include "ui/chat/transcript/TranscriptAccessible.h"

#include "ui/chat/transcript/TranscriptView.h"

#include <QAccessibleWidget>

namespace sadna {
namespace {

class RowAccessible : public QAccessibleInterface, public QAccessibleActionInterface
{
public:
    RowAccessible(TranscriptView *view, RowId id) : m_view(view), m_id(id) {}

    bool isValid() const override { return shown() != nullptr; }
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (!isValid())
            return {};
        const Row &row = shown()->layout->row();
        if (kind == (row.media.isEmpty() ? QAccessible::Description : QAccessible::Name))
            return row.description;
        if (kind != QAccessible::Name)
            return {};
        const QString name = selectedText(*m_view->transcript(), Selection::ofRows(m_id, m_id));
        return name.isEmpty() && row.hasControls ? Tr::tr("Press Tab to answer") : name;
    }

    QRect rect() const override
    {
        return isValid() ? shown()->rect.translated(m_view->viewport()->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && m_view->hasFocus() && m_view->currentRow() == m_id;
        state.expandable = fold() != Row::Fold::None;
        state.expanded = fold() == Row::Fold::Open;
        state.collapsed = fold() == Row::Fold::Closed;
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList actionNames() const override
    {
        return fold() == Row::Fold::None ? QStringList{setFocusAction()}
                                         : QStringList{toggleAction(), setFocusAction()};
    }

    QStringList keyBindingsForAction(const QString &) const override { return {}; }

    void doAction(const QString &name) override
    {
        if (isValid() && name == toggleAction()) {
            m_view->toggle(m_id);
        } else if (isValid() && name == setFocusAction()) {
            m_view->setFocus();
            m_view->setCurrentRow(m_id);
        }
    }

private:
    const ShownRow *shown() const { return m_view ? m_view->rowWindow().find(m_id) : nullptr; }
    Row::Fold fold() const { return isValid() ? shown()->layout->row().fold : Row::Fold::None; }

    QPointer<TranscriptView> m_view;
    RowId m_id;
};

// The rows come first, then the real widgets, such as the buttons of a card.
class ViewAccessible : public QAccessibleWidget
{
public:
    explicit ViewAccessible(TranscriptView *view) : QAccessibleWidget(view, QAccessible::List) {}

    ~ViewAccessible() override
    {
        for (const auto &[row, id] : m_rows)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return int(rows().size()) + QAccessibleWidget::childCount(); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= rows().size())
            return QAccessibleWidget::child(index - int(rows().size()));
        forgetRowsOutOfSight();
        const auto [entry, isNew] = m_rows.try_emplace(rows()[index].id);
        if (isNew)
            entry->second = QAccessible::registerAccessibleInterface(new RowAccessible(view(), entry->first));
        return QAccessible::accessibleInterface(entry->second);
    }

    int indexOfChild(const QAccessibleInterface *wanted) const override
    {
        for (int index = 0; index < childCount(); ++index) {
            if (child(index) == wanted)
                return index;
        }
        return -1;
    }

    QAccessibleInterface *focusChild() const override
    {
        const ShownRow *row = view()->currentRow() ? view()->rowWindow().find(*view()->currentRow()) : nullptr;
        return row && view()->hasFocus() ? child(int(row - rows().constData())) : QAccessibleWidget::focusChild();
    }

private:
    TranscriptView *view() const { return static_cast<TranscriptView *>(widget()); }
    const QList<ShownRow> &rows() const { return view()->rowWindow().rows(); }

    void forgetRowsOutOfSight() const
    {
        std::erase_if(m_rows, [this](const auto &entry) {
            const bool isGone = !view()->rowWindow().find(entry.first);
            if (isGone)
                QAccessible::deleteAccessibleInterface(entry.second);
            return isGone;
        });
    }

    mutable std::map<RowId, QAccessible::Id> m_rows;
};

QAccessibleInterface *createAccessible(const QString &, QObject *object)
{
    auto *view = qobject_cast<TranscriptView *>(object);
    return view ? new ViewAccessible(view) : nullptr;
}

} // namespace

void installTranscriptAccessibility()
{
    QAccessible::installFactory(createAccessible);
}

void announceCurrentRow(TranscriptView *view)
{
    if (!QAccessible::isActive() || !view->hasFocus())
        return;
    if (QAccessibleInterface *row = QAccessible::queryAccessibleInterface(view)->focusChild()) {
        QAccessibleEvent event(row, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace sadna
