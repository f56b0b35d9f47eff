"""How a method does on labelled writings, by the protocols of the papers that Penmark follows."""
