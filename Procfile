web: node dist/napkin.cjs serve
