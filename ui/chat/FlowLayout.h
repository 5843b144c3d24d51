// Lays buttons out in a line, and starts another when the width runs out.
#pragma once

#include <QLayout>

namespace sadna {

class FlowLayout : public QLayout
{
public:
    ~FlowLayout() override;

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect &rect) override;

private:
    QList<QRect> places(int width) const;

    QList<QLayoutItem *> m_items;
};

} // namespace sadna
