text_size: 11pt
colours: {accent: "#5b2a5e", tint: "#f3eaf3"}
