<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>DiffPainter</name>
    <message numerus="yes">
        <source>Show %n unchanged lines</source>
        <translation>
            <numerusform>Show %n unchanged line</numerusform>
            <numerusform>Show %n unchanged lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>podwright::ui::ApprovalBar</name>
    <message numerus="yes">
        <source>Apply %n changes to %1</source>
        <translation>
            <numerusform>Apply %n change to %1</numerusform>
            <numerusform>Apply %n changes to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>podwright::ui::ChangeBar</name>
    <message numerus="yes">
        <source>%n differences</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
</context>
</TS>
